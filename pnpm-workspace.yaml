packages:
  - packages/*

# Internal ranges are "*", because `pi install <git URL>` runs npm, which rejects `workspace:`.
linkWorkspacePackages: true
preferWorkspacePackages: true
saveWorkspaceProtocol: false

allowBuilds:
  esbuild: false
  protobufjs: false
permissions:
  ai:
    skills: false
