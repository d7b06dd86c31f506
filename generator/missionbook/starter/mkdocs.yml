site_name: SITE_NAME
# Where the site will be published. Sheets get their QR codes from it.
# site_url: https://example.org/club/
docs_dir: content
theme:
  name: material
  custom_dir: site_overrides
extra_css: [assets/brand.css]
plugins: [missionbook]
validation:
  anchors: warn
  absolute_links: warn
