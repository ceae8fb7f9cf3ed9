/** The gateway as the command line sees it. */
@NullMarked
package io.ontostream.client;

import org.jspecify.annotations.NullMarked;
