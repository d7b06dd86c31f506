# Checks every pull request, and publishes main to GitHub Pages.
# In the repository's settings, set Pages to "GitHub Actions", and add an Actions variable
# MISSIONBOOK with where to install missionbook from: git+https://... or the path of a wheel.
name: Publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  MISSIONBOOK: ${{ vars.MISSIONBOOK }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "${MISSIONBOOK:?Add the Actions variable MISSIONBOOK}"
      - run: missionbook check --format github

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install "$MISSIONBOOK"
      - run: missionbook build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
