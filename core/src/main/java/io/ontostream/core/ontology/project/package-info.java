/** Which files make up a project, and how its imports and settings are found. */
@NullMarked
package io.ontostream.core.ontology.project;

import org.jspecify.annotations.NullMarked;
