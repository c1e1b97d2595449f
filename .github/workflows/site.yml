# Publishes the no-install site to GitHub Pages. Run it from the Actions tab.
name: Site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install .
      - run: |
          shopt -s nullglob
          own=(own-lessons/*.toml)
          patterns2 site _site "${own[@]/#/--lesson=}"
      - uses: actions/upload-pages-artifact@v5
      - id: pages
        uses: actions/deploy-pages@v5
