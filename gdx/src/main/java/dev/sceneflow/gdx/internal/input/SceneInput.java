package dev.sceneflow.gdx.internal.input;

import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import org.jspecify.annotations.Nullable;

/**
 * What {@code Gdx.input} is in the code of one scene, layer or group, with processors of its own.
 */
public final class SceneInput extends PolledInput {
  private static final InputProcessor DEAF = new InputAdapter();

  private final InputMultiplexer attached = new InputMultiplexer();
  private final @Nullable Class<?> group;
  private @Nullable InputProcessor processor;

  /** {@code group} is the owner, if that is a group. */
  public SceneInput(
      com.badlogic.gdx.Input backend, PhysicalInput devices, @Nullable Class<?> group) {
    super(backend, new HeardInput(devices));
    this.group = group;
    attached.addProcessor(DEAF);
  }

  /** Takes the input that the owner's hooks are about to get. */
  public void follow(Input input, Viewport viewport) {
    heard.follow(input, viewport);
  }

  /** Returns whether a processor handled it. */
  public boolean tell(InputEvent event) {
    return heard.tell(event, attached);
  }

  public boolean missedRelease() {
    return heard.missedRelease();
  }

  public void tellMissedReleases() {
    heard.tellMissedReleases(attached);
  }

  /** It hears after those attached before it, and before the one that is set. */
  public void attach(InputProcessor more) {
    requireListener();
    attached.addProcessor(attached.size() - 1, more);
  }

  public void detach(InputProcessor former) {
    attached.removeProcessor(former);
  }

  @Override
  public void setInputProcessor(@Nullable InputProcessor own) {
    if (own != null) {
      requireListener();
    }
    processor = own;
    attached.getProcessors().set(attached.size() - 1, own == null ? DEAF : own);
  }

  @Override
  public @Nullable InputProcessor getInputProcessor() {
    return processor;
  }

  private void requireListener() {
    if (group != null) {
      throw new IllegalStateException(
          group.getSimpleName()
              + " is a group, so it gets no input. Give the processor to a member scene, or to a @SceneLayer of the group.");
    }
  }
}
