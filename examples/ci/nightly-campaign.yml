# Copy this to .github/workflows/ in your port's repository.
name: Dice Chess campaign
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
      - uses: actions/checkout@v4
      - name: Install the oracle
        env:
          ORACLE_GIT_URL: ${{ vars.ORACLE_GIT_URL }}
        run: cargo install --locked --git "$ORACLE_GIT_URL" dicechess-oracle
      # Build your port here. The run's number is a new seed each night, and the same one for all shards.
      - name: Run the campaign
        run: |
          dicechess-oracle campaign --seed "$GITHUB_RUN_NUMBER" --shard "${{ matrix.shard }}/4" \
            --seconds 1800 --out findings --markdown "$GITHUB_STEP_SUMMARY" -- ./my-port
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: findings-${{ matrix.shard }}
          path: findings
