# Publishes the course on GitHub Pages.
# Once, in the repository's Settings > Pages, choose "GitHub Actions" as the source.
name: Publish

on:
  push:
    branches: [main, master]
  # A page with `scheduled: true` comes out with the first build after its date.
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

env:
  # Where Kreide comes from. To update it, name a newer commit.
  KREIDE_REPOSITORY: $repository
  KREIDE_COMMIT: $commit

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
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true
          submodules: recursive
          persist-credentials: false
      - id: cache
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/kreide
          key: kreide-${{ runner.os }}-${{ env.KREIDE_COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$KREIDE_REPOSITORY" --rev "$KREIDE_COMMIT" kreide
      - id: pages
        uses: actions/configure-pages@v6
      - run: kreide build --only html --base-url "$BASE_URL/"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/html
          # Otherwise the action drops .well-known/.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
