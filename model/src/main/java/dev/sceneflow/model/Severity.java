package dev.sceneflow.model;

import java.util.Locale;

/** How much a finding matters, from least to most. */
public enum Severity {
  /** The check is not run. */
  OFF,
  /** Worth knowing, and normal in a sound game. */
  NOTE,
  /** Probably a mistake. */
  WARNING,
  /** A mistake that fails the build. */
  ERROR;

  /** The name that options and reports use, such as {@code warning}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
