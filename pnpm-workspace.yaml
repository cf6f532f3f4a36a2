packages:
  - packages/*
  - examples/*

verifyDepsBeforeRun: install
# Otherwise a script of a package that was renamed or removed does nothing, and passes.
failIfNoMatch: true
onlyBuiltDependencies:
  - esbuild
# An optional speed-up under BullMQ, which comes ready built.
ignoredBuiltDependencies:
  - msgpackr-extract
# The version of pnpm is pinned in package.json, so news of another is no use to whoever installs.
updateNotifier: false

# Versions are exact: the next majors need Node 22 or break the build of declarations.
# The root package.json repeats those that it needs, because npm reads it for git installs.
catalog:
  "@types/node": 20.19.9
  esbuild: 0.27.7
  fast-check: 4.11.1
  playwright-core: 1.64.1
  tsup: 8.5.1
  tsx: 4.23.16
  typescript: 5.9.3
  valibot: 1.6.0
  vite: 8.3.4
  vitest: 4.1.12
