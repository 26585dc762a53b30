package voyage;

enum Wind {
  CALM,
  FULL_GALE
}
