name: Dice Chess Oracle
description: Checks a Dice Chess or Banqi port, and writes what is wrong with it to the job's summary
inputs:
  port:
    description: The command that starts the port, as you would type it in bash
    required: true
  arguments:
    description: The oracle's command and its options, as you would type them in bash
    default: check
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ORACLE_PORT: ${{ inputs.port }}
        ORACLE_ARGUMENTS: ${{ inputs.arguments }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
