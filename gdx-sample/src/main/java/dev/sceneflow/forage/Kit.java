package dev.sceneflow.forage;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.utils.Disposable;

/** What all screens share. A scene gets it by asking for it in its constructor. */
public final class Kit implements Disposable {
  final SpriteBatch batch = new SpriteBatch();
  final AssetManager assets = new AssetManager();
  final Skin skin = new Skin();

  Kit() {
    assets.setLoader(TiledMap.class, new TmxMapLoader());

    Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
    pixel.drawPixel(0, 0, Color.rgba8888(Color.WHITE));
    skin.add("white", new Texture(pixel));
    pixel.dispose();

    BitmapFont font = new BitmapFont();
    font.getRegion()
        .getTexture()
        .setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    skin.add("default", font);
    skin.add("default", new Label.LabelStyle(font, Color.WHITE));

    TextButton.TextButtonStyle button = new TextButton.TextButtonStyle();
    button.font = font;
    button.up = skin.newDrawable("white", Color.valueOf("6b4630"));
    button.over = skin.newDrawable("white", Color.valueOf("8d6141"));
    button.down = skin.newDrawable("white", Color.valueOf("4a3020"));
    skin.add("default", button);
  }

  @Override
  public void dispose() {
    skin.dispose();
    assets.dispose();
    batch.dispose();
  }
}
