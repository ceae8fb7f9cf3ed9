package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;

/** Lines that cross each other, as a table's do, and the edges of the cells that they make. */
record Ruling(List<Rule> rules, List<Double> xs, List<Double> ys) {
  private static final double NEAR = Pen.THICKEST_RULE;

  /** No table has more lines, once their pieces are joined. */
  private static final int MOST_RULES = 1000;

  /** A level line at a y, or an upright one at an x. */
  record Rule(boolean level, double at, Range<Double> reach) {
    boolean meets(Rule other) {
      return level != other.level && reach.contains(other.at) && other.reach.contains(at);
    }
  }

  /** The smallest first, so that a table is found before the frame around it. */
  static List<Ruling> of(List<Line2D> lines, Frame frame) {
    List<Rule> rules =
        joined(
            lines.stream()
                .map(line -> rule(line, frame))
                .filter(rule -> Double.isFinite(rule.at))
                .toList());
    if (rules.size() > MOST_RULES) {
      return List.of();
    }
    MutableGraph<Rule> crossings = GraphBuilder.undirected().build();
    for (Rule rule : rules) {
      rules.stream().filter(rule::meets).forEach(other -> crossings.putEdge(rule, other));
    }
    List<Ruling> rulings = new ArrayList<>();
    Set<Rule> seen = new HashSet<>();
    for (Rule rule : crossings.nodes()) {
      if (!seen.contains(rule)) {
        List<Rule> group = List.copyOf(Graphs.reachableNodes(crossings, rule));
        seen.addAll(group);
        rulings.add(new Ruling(group, edges(group, false), edges(group, true)));
      }
    }
    rulings.removeIf(ruling -> ruling.xs.size() < 3 || ruling.ys.size() < 2);
    rulings.sort(comparingDouble(ruling -> ruling.bottom() - ruling.ys.get(0)));
    return rulings;
  }

  double bottom() {
    return ys.get(ys.size() - 1);
  }

  /** Whether a line runs along the upper or the left side of a cell. */
  boolean divides(boolean level, int row, int column) {
    double at = level ? ys.get(row) : xs.get(column);
    double middle =
        level ? (xs.get(column) + xs.get(column + 1)) / 2 : (ys.get(row) + ys.get(row + 1)) / 2;
    return rules.stream()
        .anyMatch(
            rule ->
                rule.level == level
                    && Math.abs(rule.at - at) <= 2 * NEAR
                    && rule.reach.contains(middle));
  }

  private static Rule rule(Line2D line, Frame frame) {
    Point2D from = frame.place(line.getX1(), line.getY1());
    Point2D to = frame.place(line.getX2(), line.getY2());
    boolean level = Math.abs(from.getY() - to.getY()) < Math.abs(from.getX() - to.getX());
    double start = level ? from.getX() : from.getY();
    double end = level ? to.getX() : to.getY();
    return new Rule(
        level,
        level ? from.getY() : from.getX(),
        Range.closed(Math.min(start, end) - NEAR, Math.max(start, end) + NEAR));
  }

  /** Borders are drawn cell by cell. */
  private static List<Rule> joined(List<Rule> pieces) {
    List<Rule> joined = new ArrayList<>();
    for (boolean level : List.of(true, false)) {
      List<Rule> sorted =
          pieces.stream()
              .filter(rule -> rule.level == level)
              .sorted(comparingDouble(Rule::at))
              .toList();
      for (int start = 0, end = 1; end <= sorted.size(); end++) {
        double at = sorted.get(start).at;
        if (end == sorted.size() || sorted.get(end).at - at > NEAR) {
          RangeSet<Double> reaches = TreeRangeSet.create();
          sorted.subList(start, end).forEach(rule -> reaches.add(rule.reach));
          reaches.asRanges().forEach(reach -> joined.add(new Rule(level, at, reach)));
          start = end;
        }
      }
    }
    return joined;
  }

  /** Where a table has no outer border, the ends of the lines across are its edges. */
  private static List<Double> edges(List<Rule> group, boolean level) {
    var places = new TreeSet<Double>();
    group.stream().filter(rule -> rule.level == level).forEach(rule -> places.add(rule.at));
    var ends =
        group.stream()
            .filter(rule -> rule.level != level)
            .flatMapToDouble(
                rule ->
                    DoubleStream.of(
                        rule.reach.lowerEndpoint() + NEAR, rule.reach.upperEndpoint() - NEAR))
            .summaryStatistics();
    places.addAll(List.of(ends.getMin(), ends.getMax()));
    List<Double> edges = new ArrayList<>();
    for (double place : places) {
      if (edges.isEmpty() || place - edges.get(edges.size() - 1) > 2 * NEAR) {
        edges.add(place);
      }
    }
    return edges;
  }
}
