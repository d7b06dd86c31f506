site_name: missionbook
site_description: Tabletop wargame missions with measured maps and computed examples.
# Where the site is published. Sheets get their QR codes from it.
# site_url: https://example.org/club/
copyright: An unofficial summary. Game names are trademarks of their owners.
docs_dir: content
theme:
  name: material
  custom_dir: site_overrides
extra_css: [assets/brand.css]
plugins: [missionbook]
nav:
  - Home: index.md
  - Missions: missions/index.md
  - Objectives lesson: lessons/objectives.md
  - Glossary: glossary.md
  - Clubs: clubs/index.md
  - Events: events/index.md
  - Sources and marks: sources.md
validation:
  anchors: warn
  absolute_links: warn
