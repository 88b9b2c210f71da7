site_name: From a score to a decision
site_description: Thresholds, the confusion matrix, precision, recall, ROC, costs and honest evaluation, with Python that runs in the page.
site_url: !ENV [SITE_URL, null]
copyright: Lesson under CC BY 4.0. Code under the MIT licence.

nav:
  - Start: index.md
  - Explanation: explanation.md
  - Simulator: simulator.md
  - Guided: guided.md
  - Practice: practice.md
  - Wine study: study.md
  - Beyond: beyond.md
  - Your scores: your-scores.md
  - Your work: your-work.md
  - Manual:
      - Authoring: manual/authoring.md
      - Exercises: manual/exercises.md
      - lab-report: manual/lab-report.md
      - Saved work: manual/saved-work.md
      - Architecture: manual/architecture.md

# No repo_url and no web fonts: either would make a reader's browser call another host.
theme:
  name: material
  font: false
  logo: theme/logo.svg
  favicon: theme/logo.svg
  features: [navigation.footer, content.tooltips]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light colours }

extra_css: [theme/site.css]

plugins:
  - search
  - lab

markdown_extensions:
  - lab_site.blocks
  - abbr
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

validation:
  omitted_files: warn
  anchors: warn
