/** A real broker and a schema registry inside the process, and the folder that they keep. */
@NullMarked
package io.ontostream.embedded;

import org.jspecify.annotations.NullMarked;
