package dev.sceneflow.benchmarks.jmh;

import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A transition of a bare state machine, with an exit and an entry action. It runs no frame. */
@State(Scope.Thread)
public class Stateless4jBenchmark {
  private final StateMachineConfig<Side, Move> states = new StateMachineConfig<>();
  private final StateMachine<Side, Move> machine = new StateMachine<>(Side.PING, states);
  long actions;

  @Setup
  public void configure() {
    lead(Side.PING, Side.PONG);
    lead(Side.PONG, Side.PING);
  }

  @Benchmark
  public void fire() {
    machine.fire(Move.PASS);
  }

  private void lead(Side from, Side to) {
    states.configure(from).permit(Move.PASS, to).onEntry(() -> actions++).onExit(() -> actions++);
  }

  private enum Side {
    PING,
    PONG
  }

  private enum Move {
    PASS
  }
}
