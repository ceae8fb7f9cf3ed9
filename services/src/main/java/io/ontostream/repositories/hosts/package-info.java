/** The APIs and webhook signatures of GitHub and GitLab. */
@NullMarked
package io.ontostream.repositories.hosts;

import org.jspecify.annotations.NullMarked;
