/** What every route needs: parameters and bodies. */
@NullMarked
package io.ontostream.gateway.http;

import org.jspecify.annotations.NullMarked;
