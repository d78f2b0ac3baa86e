site_name: Playhall
site_description: A game hall that a club, a class or a group of friends runs with one command
site_dir: build/manual
# Pages end in .html, so that the built manual also opens from a folder, with no server.
use_directory_urls: false
strict: true
hooks: [scripts/site_links.py]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  icon:
    logo: material/checkerboard
  features: [navigation.tabs, navigation.sections, navigation.footer, content.code.copy]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: brown, accent: deep orange }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: brown, accent: deep orange }

extra_css: [site.css]

extra:
  generator: false

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # The anchors that code forges make, so that a link works in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

nav:
  - Start: index.md
  - Player:
      - player/index.md
      - How to:
          - player/home-page.md
          - player/computer.md
          - player/slow-matches.md
          - player/one-device.md
          - player/preferences.md
          - player/account.md
          - player/puzzles.md
          - player/replays.md
          - player/analysis.md
          - player/explorer.md
          - player/studies.md
          - player/records.md
          - player/terminal.md
          - player/window.md
      - Reference:
          - player/rules.md
          - player/clocks.md
          - player/ratings.md
          - player/fair-play.md
  - Teacher:
      - teacher/index.md
      - How to:
          - teacher/cards.md
          - teacher/lesson.md
          - teacher/spelling.md
          - teacher/homework.md
          - teacher/reports.md
          - teacher/end-of-year.md
          - teacher/word-files.md
          - teacher/swarm-course.md
      - Reference:
          - teacher/privacy.md
  - Club:
      - club/index.md
      - How to:
          - club/entrants.md
          - club/changes.md
          - club/scoresheets.md
          - club/online.md
          - club/arenas.md
          - club/leagues.md
          - club/schedule.md
          - club/season.md
          - club/bot-contest.md
      - Reference:
          - club/tournaments.md
          - club/tie-breaks.md
  - Host:
      - host/index.md
      - How to:
          - host/install.md
          - host/sharing.md
          - host/moderation.md
          - host/container.md
          - host/service.md
          - host/https.md
          - host/notifications.md
          - host/backups.md
          - host/upgrade.md
          - host/troubleshooting.md
          - host/monitoring.md
          - host/cluster.md
          - host/classic-clients.md
      - Reference:
          - host/settings.md
          - host/performance.md
  - Programmer:
      - programmer/index.md
      - How to:
          - programmer/bots.md
          - programmer/python-client.md
          - programmer/write-a-game.md
          - programmer/engine-protocols.md
          - programmer/analysis.md
          - programmer/records.md
          - programmer/puzzle-export.md
          - programmer/swarm-processes.md
      - Reference:
          - programmer/games.md
          - programmer/protocol.md
          - programmer/protocol-meeting.md
          - programmer/protocol-ratings.md
          - programmer/protocol-archive.md
          - programmer/protocol-slow.md
          - programmer/protocol-puzzles.md
          - programmer/protocol-studies.md
          - programmer/protocol-tournaments.md
          - programmer/protocol-desk.md
          - programmer/protocol-entrants.md
          - programmer/protocol-classes.md
          - programmer/reference/commands.md
          - programmer/reference/replies.md
          - programmer/reference/events.md
          - programmer/reference/values.md
  - Contributor:
      - contributor/index.md
      - How to:
          - contributor/languages.md
          - contributor/manual.md
          - contributor/benchmarks.md
      - Reference:
          - architecture.md
          - contributor/computer.md
          - contributor/engines.md
          - contributor/game-data.md
          - contributor/costs.md
