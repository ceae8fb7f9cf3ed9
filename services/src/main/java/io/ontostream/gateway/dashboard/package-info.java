/** What the dashboard reads, and the pages themselves. */
@NullMarked
package io.ontostream.gateway.dashboard;

import org.jspecify.annotations.NullMarked;
