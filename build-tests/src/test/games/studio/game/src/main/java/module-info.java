module game {
  requires dagger;
  requires javax.inject;
  requires menus;
  requires static java.compiler;
  requires static lombok;
}
