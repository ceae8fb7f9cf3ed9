/** The codes, defects and edits in which every fault is told. */
@NullMarked
package io.ontostream.core.finding;

import org.jspecify.annotations.NullMarked;
