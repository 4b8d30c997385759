# Copy this to .github/workflows/ in your port's repository. OWNER is whoever hosts the oracle on GitHub.
name: Campaign
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read

jobs:
  campaign:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      # Build your port here. The run's number is a new seed each night, and the same one for all shards.
      - uses: OWNER/dicechess-oracle@main
        with:
          port: ./my-port
          arguments: campaign --seed ${{ github.run_number }} --shard ${{ matrix.shard }}/4 --seconds 1800 --out findings
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: findings-${{ matrix.shard }}
          path: findings
