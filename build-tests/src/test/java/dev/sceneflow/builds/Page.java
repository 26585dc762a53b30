package dev.sceneflow.builds;

import static com.google.common.collect.MoreCollectors.onlyElement;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The code blocks of a page of the docs. */
final class Page {
  private record Block(String language, String text, int line) {}

  private final String path;
  private final List<Block> blocks = new ArrayList<>();

  /** Reads the page at this path from the checkout's root. */
  Page(String path) throws IOException {
    this(path, Files.readString(Checkout.ROOT.resolve(path)));
  }

  Page(String path, String markdown) {
    this.path = path;
    Parser.builder()
        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
        .build()
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                int fence = block.getSourceSpans().get(0).getLineIndex() + 1;
                blocks.add(new Block(block.getInfo(), block.getLiteral(), fence + 1));
              }
            });
  }

  /** The blocks marked {@code java}, which leaves out those marked {@code java fragment}. */
  List<Example> examples() {
    return blocks.stream()
        .filter(block -> block.language().equals("java"))
        .map(block -> new Example(path, block.line(), block.text()))
        .toList();
  }

  /** The only block in this language that contains {@code text}. */
  String block(String language, String text) {
    return blocks.stream()
        .filter(block -> block.language().equals(language) && block.text().contains(text))
        .map(Block::text)
        .collect(onlyElement());
  }
}
