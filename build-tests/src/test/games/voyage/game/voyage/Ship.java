package voyage;

record Ship(String name, Wind wind, int masts) {}
