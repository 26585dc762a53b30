package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a layer or a chunk, in each of Tiled's encodings but Zstandard. */
final class TileData {
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private TileData() {}

  /** The cells in {@code holder}, which is {@code data} or one of its chunks. */
  static int[] decode(Element holder, Element data, Region area) throws FatalFault {
    int[] cells = new int[(int) area.size()];
    int count =
        switch (data.get("encoding")) {
          case "" -> elements(holder, cells);
          case "csv" -> csv(holder, cells);
          case "base64" -> base64(holder, data, cells);
          default -> throw new Attributes(data).wrong("encoding", "csv or base64");
        };
    if (count != cells.length) {
      throw damaged(
          holder.position(),
          String.format(
              Locale.ROOT,
              "has %s cells, and its size is %d by %d",
              count > cells.length ? "more than " + cells.length : String.valueOf(count),
              area.width(),
              area.height()));
    }
    return cells;
  }

  private static int elements(Element holder, int[] cells) throws FatalFault {
    List<Element> tiles = holder.children("tile");
    for (int i = 0; i < Math.min(cells.length, tiles.size()); i++) {
      cells[i] = new Attributes(tiles.get(i)).cell("gid");
    }
    return tiles.size();
  }

  /** Most of the time that a map takes to read is spent here. */
  private static int csv(Element holder, int[] cells) throws FatalFault {
    String text = holder.text();
    int count = 0;
    for (int i = 0, end = text.length(); i < end; i++) {
      char c = text.charAt(i);
      if (c == ',' || c <= ' ') {
        continue;
      }
      int start = i;
      long cell = 0;
      while (c >= '0' && c <= '9' && cell >> 32 == 0) {
        cell = cell * 10 + (c - '0');
        c = ++i < end ? text.charAt(i) : ',';
      }
      if ((c != ',' && c > ' ') || cell >> 32 != 0) {
        throw damaged(holder.positionInText(start), "has something here that is not a tile's id");
      }
      if (count == cells.length) {
        return count + 1;
      }
      cells[count++] = (int) cell;
    }
    return count;
  }

  private static int base64(Element holder, Element data, int[] cells) throws FatalFault {
    // One cell more than there should be tells that there are too many, and no more is inflated.
    byte[] bytes = new byte[4 * (cells.length + 1)];
    int length = 0;
    try (InputStream in = inflating(bytesOf(holder.text().trim()), data)) {
      for (int read = 0; read >= 0 && length < bytes.length; ) {
        read = in.read(bytes, length, bytes.length - length);
        length += Math.max(read, 0);
      }
    } catch (IllegalArgumentException e) {
      throw damaged(holder.position(), "is not Base64");
    } catch (IOException | StackOverflowError e) {
      // The JDK's gzip reader recurses for each empty member of a stream.
      throw damaged(holder.position(), "cannot be inflated as " + data.get("compression"));
    }
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
    return length > 4 * cells.length ? cells.length + 1 : length / 4;
  }

  private static byte[] bytesOf(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException perhapsWrapped) {
      return Base64.getDecoder().decode(SPACE.matcher(text).replaceAll(""));
    }
  }

  private static InputStream inflating(byte[] bytes, Element data) throws IOException, FatalFault {
    InputStream in = new ByteArrayInputStream(bytes);
    return switch (data.get("compression")) {
      case "" -> in;
      case "zlib" -> new InflaterInputStream(in);
      case "gzip" -> new GZIPInputStream(in);
      case "zstd" ->
          throw new FatalFault(
              Fault.Kind.DEFINITION_VALUE,
              data.positionOf("compression"),
              "Zstandard (zstd) is not supported. In Tiled, open Map > Map Properties, set Tile Layer Format to \"Base64 (zlib compressed)\" or \"CSV\", and save.");
      default -> throw new Attributes(data).wrong("compression", "zlib or gzip");
    };
  }

  private static FatalFault damaged(Position position, String cause) {
    return new FatalFault(
        Fault.Kind.DEFINITION_VALUE,
        position,
        "The tile data " + cause + ". Restore the file, or save it again in Tiled.");
  }
}
