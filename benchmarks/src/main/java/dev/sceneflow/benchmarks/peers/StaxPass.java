package dev.sceneflow.benchmarks.peers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Pulls every event of the maps in a folder, and prints the nanoseconds that it took. */
public final class StaxPass {
  private StaxPass() {}

  public static void main(String[] args) throws IOException, XMLStreamException {
    long start = System.nanoTime();
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    try (DirectoryStream<Path> maps = Files.newDirectoryStream(Path.of(args[0]), "*.{tmx,tsx}")) {
      for (Path map : maps) {
        try (InputStream in = Files.newInputStream(map)) {
          XMLStreamReader reader = factory.createXMLStreamReader(in);
          while (reader.hasNext()) {
            reader.next();
          }
        }
      }
    }
    System.out.println(System.nanoTime() - start);
  }
}
