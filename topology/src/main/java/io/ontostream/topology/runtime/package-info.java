/**
 * What every processor runs on: its Streams application, store, dead letters and background work.
 */
@NullMarked
package io.ontostream.topology.runtime;

import org.jspecify.annotations.NullMarked;
