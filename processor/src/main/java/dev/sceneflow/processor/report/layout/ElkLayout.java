package dev.sceneflow.processor.report.layout;

import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.layout.DiagramLayout.Line;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.elk.alg.layered.options.CenterEdgeLabelPlacementStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.math.KVectorChain;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a sketch out. No other class names ELK, so none of it loads until this one is called. */
final class ElkLayout {
  /** Raise it with any change here, so that cached layouts are made again. */
  static final int VERSION = 3;

  /** Up to this many lines, a slower and tidier layout costs next to nothing. */
  private static final int SMALL = 120;

  private final DiagramLayout layout;
  private final ElkNode root = ElkGraphUtil.createGraph();
  private final List<ElkNode> nodes = new ArrayList<>();
  private final List<ElkEdge> edges = new ArrayList<>();

  private ElkLayout(DiagramLayout layout) {
    this.layout = layout;
  }

  static void apply(DiagramLayout layout) {
    // ELK's own look-up asks the thread's class loader, which in a compiler is not ours.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    ElkLayout elk = new ElkLayout(layout);
    elk.build();
    new RecursiveGraphLayoutEngine().layout(elk.root, new NullElkProgressMonitor());
    elk.read();
  }

  private void build() {
    configure(root, new ElkPadding(0));
    root.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
    root.setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
    int[] above = new int[layout.boxes.size()];
    int[] below = new int[layout.boxes.size()];
    for (Line line : layout.lines) {
      below[upper(line).index]++;
      above[lower(line).index]++;
    }
    for (Node node : layout.picture.nodes) {
      ElkNode shape = ElkGraphUtil.createNode(node.frame == null ? root : nodeOf(node.frame));
      Box box = layout.boxes.get(node.index);
      if (node.shape.isFrame()) {
        configure(shape, new ElkPadding(34, 18, 18, 18));
      } else {
        // A busy scene grows, so that its arrowheads do not overlap.
        int ends = Math.max(above[node.index], below[node.index]);
        shape.setDimensions(Math.max(box.width, ends > 1 ? 18 * (ends + 1) : 0), box.height);
      }
      nodes.add(shape);
    }
    Set<Node> entered = new HashSet<>();
    for (Line line : layout.lines) {
      ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodeOf(upper(line)), nodeOf(lower(line)));
      if (line.label.width > 0) {
        ElkLabel label = ElkGraphUtil.createLabel("label", edge);
        label.setDimensions(line.label.width, line.label.height);
        label.setProperty(CoreOptions.EDGE_LABELS_INLINE, upper(line) != lower(line));
      }
      // Left alone, the first line into another frame, or the one to an exit, wanders far sideways.
      boolean wanders = upper(line).frame != lower(line).frame || lower(line).shape == Shape.EXIT;
      if (wanders && !line.runsUp() && entered.add(lower(line))) {
        edge.setProperty(LayeredOptions.PRIORITY_STRAIGHTNESS, 6);
      }
      edges.add(edge);
    }
  }

  private void configure(ElkNode parent, ElkPadding padding) {
    boolean small = layout.lines.size() <= SMALL;
    parent.setProperty(CoreOptions.DIRECTION, Direction.DOWN);
    parent.setProperty(CoreOptions.PADDING, padding);
    parent.setProperty(LayeredOptions.THOROUGHNESS, small ? 30 : 1);
    parent.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY,
        small ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF);
    parent.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
    parent.setProperty(
        LayeredOptions.EDGE_LABELS_CENTER_LABEL_PLACEMENT_STRATEGY,
        CenterEdgeLabelPlacementStrategy.MEDIAN_LAYER);
    parent.setProperty(LayeredOptions.SPACING_NODE_NODE, 28.0);
    parent.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 30.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_NODE, 18.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 22.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 14.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 11.0);
    parent.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 20.0);
  }

  // Every edge is handed over pointing down, since ELK's own way of breaking cycles knows nothing
  // of where the game starts.
  private static Node upper(Line line) {
    return line.runsUp() ? line.arrow.to : line.arrow.from;
  }

  private static Node lower(Line line) {
    return line.runsUp() ? line.arrow.from : line.arrow.to;
  }

  private ElkNode nodeOf(Node node) {
    return nodes.get(node.index);
  }

  private void read() {
    copy(root, layout.bounds);
    for (int i = 0; i < nodes.size(); i++) {
      copy(nodes.get(i), layout.boxes.get(i));
    }
    for (int i = 0; i < edges.size(); i++) {
      ElkEdge edge = edges.get(i);
      Line line = layout.lines.get(i);
      KVectorChain corners = ElkUtil.createVectorChain(edge.getSections().get(0));
      corners.offset(ElkUtil.absolutePosition(edge.getContainingNode()));
      line.route = new int[corners.size() * 2];
      int next = 0;
      for (KVector corner : line.runsUp() ? KVectorChain.reverse(corners) : corners) {
        line.route[next++] = (int) Math.round(corner.x);
        line.route[next++] = (int) Math.round(corner.y);
      }
      edge.getLabels().forEach(label -> copy(label, line.label));
      LineStraightener.straighten(line);
    }
  }

  private static void copy(ElkShape shape, Box box) {
    KVector position = ElkUtil.absolutePosition(shape);
    box.x = (int) Math.round(position.x);
    box.y = (int) Math.round(position.y);
    box.width = (int) Math.round(shape.getWidth());
    box.height = (int) Math.round(shape.getHeight());
  }
}
