/** The one reader of YAML settings, for a project's file and for the operator's. */
@NullMarked
package io.ontostream.core.ontology.yaml;

import org.jspecify.annotations.NullMarked;
