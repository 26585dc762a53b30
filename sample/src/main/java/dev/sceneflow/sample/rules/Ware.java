package dev.sceneflow.sample.rules;

/** What the shop sells. */
public enum Ware {
  KEY("Crypt key", 12),
  TONIC("Tonic and oil", 3);

  private final String label;
  private final int price;

  Ware(String label, int price) {
    this.label = label;
    this.price = price;
  }

  /** Its name in the shop. */
  public String label() {
    return label;
  }

  /** What it costs, in coins. */
  public int price() {
    return price;
  }
}
