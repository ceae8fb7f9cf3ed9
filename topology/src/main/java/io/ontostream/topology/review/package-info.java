/** The reviewer and the questioner, which work on one term at a time. */
@NullMarked
package io.ontostream.topology.review;

import org.jspecify.annotations.NullMarked;
