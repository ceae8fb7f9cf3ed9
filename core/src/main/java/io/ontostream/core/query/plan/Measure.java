package io.ontostream.core.query.plan;

import java.util.List;

/** A number that a node has: a value at the end of a route, or how many things are there. */
public sealed interface Measure {
  List<Route> routes();

  /** A route with no steps measures a literal by itself. */
  record Magnitude(List<Route> routes, Scale scale) implements Measure {}

  record Tally(List<Route> routes, Selection counted) implements Measure {}
}
