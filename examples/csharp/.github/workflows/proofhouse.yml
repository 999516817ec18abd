name: Proofhouse

on: [push, pull_request]

permissions:
  contents: read

jobs:
  certify:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    defaults:
      run:
        # The folder that holds the server, from the root of the repository.
        working-directory: .
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      # Installs the Proofhouse that package-lock.json names. With --no, npx never fetches another.
      - run: npm ci
      - run: dotnet build Server.csproj --output bin
      - run:
          npx --no proofhouse certify --profile host --json certificate.json --html report.html -- dotnet bin/Server.dll
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: proofhouse
          path: |
            **/certificate.json
            **/report.html
            !**/node_modules/**
