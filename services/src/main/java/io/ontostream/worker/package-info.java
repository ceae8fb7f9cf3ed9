/** Calls to model servers: their settings, the client, and the pool that serves them on Kafka. */
@NullMarked
package io.ontostream.worker;

import org.jspecify.annotations.NullMarked;
