package dev.sceneflow.gdx.internal.input;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.input.NativeInputConfiguration;
import com.badlogic.gdx.input.NativeInputConfiguration.NativeInputCloseCallback;
import org.jspecify.annotations.Nullable;

/** Passes every call on to another input. */
public class ForwardingInput implements Input {
  private Input target;

  public ForwardingInput(Input target) {
    this.target = target;
  }

  public final void forwardTo(Input next) {
    target = next;
  }

  @Override
  public float getAccelerometerX() {
    return target.getAccelerometerX();
  }

  @Override
  public float getAccelerometerY() {
    return target.getAccelerometerY();
  }

  @Override
  public float getAccelerometerZ() {
    return target.getAccelerometerZ();
  }

  @Override
  public float getGyroscopeX() {
    return target.getGyroscopeX();
  }

  @Override
  public float getGyroscopeY() {
    return target.getGyroscopeY();
  }

  @Override
  public float getGyroscopeZ() {
    return target.getGyroscopeZ();
  }

  @Override
  public int getMaxPointers() {
    return target.getMaxPointers();
  }

  @Override
  public int getX() {
    return target.getX();
  }

  @Override
  public int getX(int pointer) {
    return target.getX(pointer);
  }

  @Override
  public int getDeltaX() {
    return target.getDeltaX();
  }

  @Override
  public int getDeltaX(int pointer) {
    return target.getDeltaX(pointer);
  }

  @Override
  public int getY() {
    return target.getY();
  }

  @Override
  public int getY(int pointer) {
    return target.getY(pointer);
  }

  @Override
  public int getDeltaY() {
    return target.getDeltaY();
  }

  @Override
  public int getDeltaY(int pointer) {
    return target.getDeltaY(pointer);
  }

  @Override
  public boolean isTouched() {
    return target.isTouched();
  }

  @Override
  public boolean justTouched() {
    return target.justTouched();
  }

  @Override
  public boolean isTouched(int pointer) {
    return target.isTouched(pointer);
  }

  @Override
  public float getPressure() {
    return target.getPressure();
  }

  @Override
  public float getPressure(int pointer) {
    return target.getPressure(pointer);
  }

  @Override
  public boolean isButtonPressed(int button) {
    return target.isButtonPressed(button);
  }

  @Override
  public boolean isButtonJustPressed(int button) {
    return target.isButtonJustPressed(button);
  }

  @Override
  public boolean isKeyPressed(int key) {
    return target.isKeyPressed(key);
  }

  @Override
  public boolean isKeyJustPressed(int key) {
    return target.isKeyJustPressed(key);
  }

  @Override
  public void getTextInput(TextInputListener listener, String title, String text, String hint) {
    target.getTextInput(listener, title, text, hint);
  }

  @Override
  public void getTextInput(
      TextInputListener listener,
      String title,
      String text,
      String hint,
      OnscreenKeyboardType type) {
    target.getTextInput(listener, title, text, hint, type);
  }

  @Override
  public void setOnscreenKeyboardVisible(boolean visible) {
    target.setOnscreenKeyboardVisible(visible);
  }

  @Override
  public void setOnscreenKeyboardVisible(boolean visible, OnscreenKeyboardType type) {
    target.setOnscreenKeyboardVisible(visible, type);
  }

  @Override
  public void openTextInputField(NativeInputConfiguration configuration) {
    target.openTextInputField(configuration);
  }

  @Override
  public void closeTextInputField(boolean isConfirmative) {
    target.closeTextInputField(isConfirmative);
  }

  @Override
  public void closeTextInputField(
      boolean isConfirmative, @Nullable NativeInputCloseCallback callback) {
    target.closeTextInputField(isConfirmative, callback);
  }

  @Override
  public boolean isTextInputFieldOpened() {
    return target.isTextInputFieldOpened();
  }

  @Override
  public void setKeyboardHeightObserver(KeyboardHeightObserver observer) {
    target.setKeyboardHeightObserver(observer);
  }

  @Override
  public void vibrate(int milliseconds) {
    target.vibrate(milliseconds);
  }

  @Override
  public void vibrate(int milliseconds, boolean fallback) {
    target.vibrate(milliseconds, fallback);
  }

  @Override
  public void vibrate(int milliseconds, int amplitude, boolean fallback) {
    target.vibrate(milliseconds, amplitude, fallback);
  }

  @Override
  public void vibrate(VibrationType vibrationType) {
    target.vibrate(vibrationType);
  }

  @Override
  public float getAzimuth() {
    return target.getAzimuth();
  }

  @Override
  public float getPitch() {
    return target.getPitch();
  }

  @Override
  public float getRoll() {
    return target.getRoll();
  }

  @Override
  public void getRotationMatrix(float[] matrix) {
    target.getRotationMatrix(matrix);
  }

  @Override
  public long getCurrentEventTime() {
    return target.getCurrentEventTime();
  }

  @Override
  public void setCatchKey(int keycode, boolean catchKey) {
    target.setCatchKey(keycode, catchKey);
  }

  @Override
  public boolean isCatchKey(int keycode) {
    return target.isCatchKey(keycode);
  }

  @Override
  public void setInputProcessor(@Nullable InputProcessor processor) {
    target.setInputProcessor(processor);
  }

  @Override
  public @Nullable InputProcessor getInputProcessor() {
    return target.getInputProcessor();
  }

  @Override
  public boolean isPeripheralAvailable(Peripheral peripheral) {
    return target.isPeripheralAvailable(peripheral);
  }

  @Override
  public int getRotation() {
    return target.getRotation();
  }

  @Override
  public Orientation getNativeOrientation() {
    return target.getNativeOrientation();
  }

  @Override
  public void setCursorCatched(boolean catched) {
    target.setCursorCatched(catched);
  }

  @Override
  public boolean isCursorCatched() {
    return target.isCursorCatched();
  }

  @Override
  public void setCursorPosition(int x, int y) {
    target.setCursorPosition(x, y);
  }
}
