name: Build
on: [push, pull_request]
permissions:
  contents: read
  actions: read
  security-events: write
env:
  REPORTS: target/sceneflow
  SCENEFLOW_USERNAME: ${{ secrets.SCENEFLOW_USERNAME }}
  SCENEFLOW_PASSWORD: ${{ secrets.SCENEFLOW_PASSWORD }}
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0

      - name: Find SceneFlow
        env:
          LOCATION: ${{ vars.SCENEFLOW_REPOSITORY }}
        run: |
          if [[ "$LOCATION" == *://* ]]; then
            echo "SCENEFLOW_REPOSITORY=$LOCATION" >> "$GITHUB_ENV"
          elif [[ -n "$LOCATION" && -d "$LOCATION/dev/sceneflow" ]]; then
            echo "SCENEFLOW_REPOSITORY=file://$(realpath "$LOCATION")" >> "$GITHUB_ENV"
          else
            echo "::error::SceneFlow is in no public repository, and '$LOCATION' does not hold it." \
              "Publish it as its docs/builds.md says. Then set the Actions variable SCENEFLOW_REPOSITORY" \
              "to the URL of that Maven repository, or to its folder in this checkout."
            exit 1
          fi

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
          server-id: sceneflow
          server-username: SCENEFLOW_USERNAME
          server-password: SCENEFLOW_PASSWORD

      - name: Compile the flow as it was before
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          base="$RUNNER_TEMP/base"
          # A compile that fails a check still writes its flow.
          git worktree add --detach "$base" "$BASE" && (cd "$base" && mvn -B -q compile) || true
          if [[ -f "$base/$REPORTS/flow.json" ]]; then
            echo "BASELINE=$base/$REPORTS/flow.json" >> "$GITHUB_ENV"
          else
            echo "::notice::Changes to the flow are not listed: there is no earlier commit, or it gave no flow.json."
          fi

      - name: Build and test
        run: mvn -B verify ${BASELINE:+"-Dflow.baseline=$BASELINE"}

      - name: Put the flow on the run's page
        id: summary
        if: ${{ !cancelled() }}
        run: |
          if [[ ! -f "$REPORTS/flow.md" ]]; then
            echo "::error::There are no reports in $REPORTS. Either the build stopped before SceneFlow ran," \
              "or -Asceneflow.reports names another folder than this workflow's REPORTS."
            exit 1
          fi
          cat "$REPORTS/flow.md" >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the diagrams
        if: ${{ !cancelled() && steps.summary.outcome == 'success' }}
        uses: actions/upload-artifact@v6
        with:
          name: flow
          path: ${{ env.REPORTS }}

      # A private repository needs GitHub Code Security for this step. Without that, delete the step.
      - name: Show findings on their lines
        if: ${{ !cancelled() && steps.summary.outcome == 'success' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ env.REPORTS }}/flow.sarif
          category: sceneflow
