package dev.sceneflow.forage;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import dev.sceneflow.gdx.SceneScreen;

/** A column of scene2d widgets. But for its base class, this is plain libGDX. */
abstract class StageScreen extends SceneScreen {
  static final Color WOODS = Color.valueOf("24552f");

  final Table table;
  private final Stage stage;

  StageScreen(Kit kit, Color background) {
    stage = new Stage(new ExtendViewport(640, 384), kit.batch);
    table = new Table(kit.skin);
    table.setFillParent(true);
    table.setBackground(kit.skin.newDrawable("white", background));
    table.defaults().pad(6);
    stage.addActor(table);
  }

  final void addHeading(String text) {
    table.add(text).padBottom(18).getActor().setFontScale(1.6f);
    table.row();
  }

  final void addButton(String text, Runnable action) {
    TextButton button = new TextButton(text, table.getSkin());
    button.setName(text);
    button.addListener(
        new ChangeListener() {
          @Override
          public void changed(ChangeEvent event, Actor actor) {
            action.run();
          }
        });
    table.add(button).size(180, 36).row();
  }

  @Override
  public void show() {
    Gdx.input.setInputProcessor(stage);
  }

  @Override
  public void resize(int width, int height) {
    stage.getViewport().update(width, height, true);
  }

  @Override
  public void render(float delta) {
    stage.act(delta);
    stage.draw();
  }

  @Override
  public void dispose() {
    stage.dispose();
  }
}
