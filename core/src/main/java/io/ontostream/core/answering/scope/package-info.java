/** Which unit a query is about, and which manuals and passages are that unit's. */
@NullMarked
package io.ontostream.core.answering.scope;

import org.jspecify.annotations.NullMarked;
