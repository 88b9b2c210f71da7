site_name: From a score to a decision
site_description: Thresholds, the confusion matrix, precision, recall, ROC, costs and honest evaluation, with Python that runs in the page.
site_url: !ENV [SITE_URL, null]
copyright: Lesson under CC BY 4.0. Code under the MIT licence.

nav:
  - Start: index.md
  - Foundation: foundation.md
  - Explanation: explanation.md
  - Simulator: simulator.md
  - Guided: guided.md
  - Practice: practice.md
  - Wine study: study.md
  - Beyond: beyond.md
  - Your scores: your-scores.md
  - Summary: summary.md
  - Glossary: glossary.md
  - Your work: your-work.md
  - Reference:
      - The lab_py library: reference/index.md
      - Metrics: reference/metrics.md
      - Decisions: reference/decisions.md
      - Models: reference/models.md
      - Data and study: reference/study.md
      - Uncertainty and calibration: reference/uncertainty.md
      - Plots: reference/plots.md
  - Manual:
      - Hosting: manual/hosting.md
      - Class plan: manual/class-plan.md
      - Authoring: manual/authoring.md
      - Exercises: manual/exercises.md
      - lab-report: manual/lab-report.md
      - Saved work: manual/saved-work.md
      - Browsers and access: manual/browsers.md
      - Performance: manual/performance.md
      - Architecture: manual/architecture.md
      - Licences and credits: manual/notices.md

# No repo_url and no web fonts: either would make a reader's browser call another host.
theme:
  name: material
  font: false
  logo: theme/logo.svg
  favicon: theme/logo.svg
  # Instant navigation keeps Python running from page to page. It needs site_url.
  features: [navigation.instant, navigation.footer, content.tooltips]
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

extra_css: [theme/site.css, theme/lesson.css]

plugins:
  - search
  - lab
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_section_style: list
            filters: ["!^_"]
            members_order: source
            show_root_heading: true
            show_signature_annotations: false

markdown_extensions:
  - lab_site.blocks
  - lab_site.glossary: { skip: [index.md, summary.md, your-work.md, manual/*, reference/*] }
  - abbr
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

# Zensical keeps built pages. This tells it that an exercise or the runtime can change them too.
watch: [docs]

validation:
  omitted_files: warn
  anchors: warn
