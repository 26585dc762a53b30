package dev.sceneflow.model;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.model.FlowText.flow;

import dev.sceneflow.annotations.Check;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What findings say and where they sit, and how the checks share out one cause. */
class FindingsTest {
  private static final String SOUND =
      "Title replace Level; Title push Settings; Title exit; Level push Pause; Pause back;"
          + " Pause push Settings; Pause reset Title; Settings back";

  @Test
  void soundGameHasOnlyANote() {
    Finding finding = only(SOUND);

    assertThat(finding.severity()).isEqualTo(Severity.NOTE);
    assertThat(finding.message())
        .isEqualTo(
            "[sceneflow:cycle] Level, Pause and Title lead to each other, as in Title -> Level -push-> Pause -reset-> Title.");
  }

  @Test
  void unreachableSceneNamesTheOnesThatLeadToIt() {
    List<Finding> findings = flow("Title exit; Extras replace Credits").check();

    assertThat(findings.get(0).message())
        .contains("No run reaches Credits: it is entered only from Extras");
    assertThat(findings.get(1).message()).contains("add @Transition(to = Extras.class)");
  }

  @Test
  void underflowSitsOnTheBackAndIsNotRepeatedAsATrap() {
    Finding finding =
        only("Title push Menu; Title exit; Menu reset Settings; Menu back; Settings back");

    assertThat(finding.check()).isEqualTo(Check.BACK_UNDERFLOW);
    assertThat(finding.transition().get().toString()).isEqualTo("Settings.back");
    assertThat(finding.message())
        .contains("Path: Title (initial) -push-> Menu -reset-> Settings\n");
  }

  @Test
  void acceptedUnderflowCanStillTrapThePlayer() {
    assertThat(codes("Title replace Help; Title exit; Help back; Help allows BACK_UNDERFLOW"))
        .containsExactly("trap");
  }

  @Test
  void mismatchSitsOnThePush() {
    Finding finding =
        only("Shop push Confirm; Confirm back Boolean; Confirm replace Ask; Ask back Integer");

    assertThat(finding.transition().get().toString()).isEqualTo("Shop.toConfirm");
    assertThat(finding.message())
        .contains("expects Boolean, but Ask can take its place and go back with Integer.");
    assertThat(finding.message()).contains("Path: Shop (initial) -push-> Confirm -> Ask\n");
  }

  @Test
  void trapSitsWhereItsScenesLead() {
    Finding finding =
        flow("Title exit; Title replace Intro; Intro replace A; A replace B; B replace A")
            .check()
            .get(0);

    assertThat(finding.check()).isEqualTo(Check.TRAP);
    assertThat(finding.scenes()).containsExactly("A", "B", "Intro").inOrder();
    assertThat(finding.scene()).isEqualTo("A");
  }

  @Test
  void deadEndIsNotRepeatedAsATrap() {
    assertThat(codes("Title exit; Title replace Level; Level replace End"))
        .containsExactly("dead-end");
  }

  @Test
  void worseCycleIsNotRepeatedAsANote() {
    assertThat(codes("A push B; B replace A")).containsExactly("push-cycle");
    assertThat(codes("A replace B now; B replace A now")).containsExactly("instant-cycle");
  }

  @Test
  void forbiddingCyclesForbidsPushCyclesToo() {
    CheckPolicy policy = CheckPolicy.defaults().with(Check.CYCLE, Severity.ERROR);

    assertThat(flow("A push B; B replace A").check(policy).stream().map(Finding::severity).toList())
        .contains(Severity.ERROR);
  }

  @Test
  void cycleShownIsTheShortestOfItsPart() {
    Finding finding = only("A replace B; B replace C; C replace D; D replace A; D replace C");

    assertThat(finding.message()).contains("as in C -> D -> C.");
  }

  @Test
  void cycleShownJoinsSeveralScenes_thoughOneLeadsToItself() {
    assertThat(only("A replace B; B replace B; B replace C; C replace A").message())
        .contains("as in A -> B -> C -> A.");
  }

  @Test
  void forbiddenCycleSaysHowToBreakIt() {
    assertThat(
            flow("A replace B; B replace A")
                .check(CheckPolicy.defaults().with(Check.CYCLE, Severity.ERROR))
                .get(0)
                .message())
        .contains("Cycle: A -> B -> A\n  Fix: to break this cycle, remove B.toA.");
  }

  @ParameterizedTest
  @CsvSource({
    "'A exit; B exit', B, UNREACHABLE",
    "'A replace B; B back', B, BACK_UNDERFLOW",
    "'A push B; B back X; B replace C; C back Y', A, RESULT_MISMATCH",
    "'A push B; B back X; B replace C; C back Y', C, RESULT_MISMATCH",
    "'A replace B now; B replace A now', A, INSTANT_CYCLE",
    "'A push B; B replace A', B, PUSH_CYCLE",
    "'A exit; B globalPush; B replace A', B, PUSH_CYCLE",
    "'A replace B', B, DEAD_END",
    "'A exit; A replace B; B replace C; C replace C', C, TRAP",
    "'A replace B; B replace A', A, CYCLE"
  })
  void aSceneMayAllowAFinding(String flow, String scene, Check check) {
    assertThat(codes(flow)).contains(check.code());
    assertThat(codes(flow + "; " + scene + " allows " + check)).doesNotContain(check.code());
  }

  @Test
  void aCycleThatAvoidsTheAllowingSceneStillCounts() {
    assertThat(only("A replace B; B replace A; B replace C; C replace B; A allows CYCLE").scenes())
        .containsExactly("B", "C");
  }

  @Test
  void proofStartsAtTheInitialScene_andIsTheShortestFromThere() {
    Finding finding =
        flow("A replace B; B replace C; C replace End; A replace D; D replace End; E entry; E replace End")
            .check()
            .get(0);

    assertThat(finding.proof().toString()).isEqualTo("[A.toD, D.toEnd]");
  }

  @Test
  void strictnessRaisesWarningsWheneverTheyAreSet() {
    CheckPolicy policy = CheckPolicy.defaults().strict();

    assertThat(policy.severityOf(Check.UNUSED_TRANSITION)).isEqualTo(Severity.ERROR);
    assertThat(policy.severityOf(Check.CYCLE)).isEqualTo(Severity.NOTE);
    assertThat(policy.with(Check.CYCLE, Severity.WARNING).severityOf(Check.CYCLE))
        .isEqualTo(Severity.ERROR);
  }

  @Test
  void scenesThatShareASimpleNameAreNamedInFull() {
    assertThat(only("x.Title replace a.Menu; a.Menu replace b.Menu").message())
        .contains("Title (initial) -> a.Menu -> b.Menu");
  }

  @Test
  void libraryHasNoFindings() {
    List<SceneInfo> scenes = List.of(SceneInfo.named("A").build(), SceneInfo.named("B").build());

    assertThat(TransitionTable.of(scenes, List.of(), List.of()).check()).isEmpty();
  }

  @Test
  void longChainWithAFaultInEveryLinkHasShortMessagesAndWholeProofs() {
    int size = 2000;
    StringJoiner chain = new StringJoiner(";");
    for (int i = 0; i < size; i++) {
      String next = " S" + (i + 1) % size;
      chain.add("S" + i + " replace" + next + " now").add("S" + i + " reset" + next);
      chain.add("S" + i + " push" + next).add("S" + i + " replace" + next);
      chain.add("S" + i + " back " + (i == 0 ? "X" : "Y"));
    }

    List<Finding> findings = flow(chain.toString()).check();

    assertThat(findings).hasSize(2 * size + 3);
    assertThat(findings.stream().mapToInt(f -> f.message().length()).max().getAsInt())
        .isLessThan(800);
    assertThat(findings.get(size - 1).proof()).hasSize(size);
    assertThat(findings.get(size - 1).message()).contains("S0 (initial) ... 1987 steps ... ->");
  }

  private static Finding only(String flow) {
    List<Finding> findings = flow(flow).check();
    assertThat(findings).hasSize(1);
    return findings.get(0);
  }

  private static List<String> codes(String flow) {
    return flow(flow).check().stream().map(finding -> finding.check().code()).toList();
  }
}
