package dev.sceneflow.runtime.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects the runtime's log while open, and keeps it off the console. */
public final class CapturedLog extends Handler implements AutoCloseable {
  public final List<String> messages = new CopyOnWriteArrayList<>();
  private final Logger logger = Logger.getLogger("dev.sceneflow");

  public CapturedLog() {
    logger.setUseParentHandlers(false);
    logger.addHandler(this);
  }

  public void includeDebug() {
    logger.setLevel(Level.ALL);
  }

  @Override
  public void publish(LogRecord record) {
    messages.add(record.getMessage());
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    logger.removeHandler(this);
    logger.setLevel(null);
    logger.setUseParentHandlers(true);
  }
}
