/** Which of the machine's files a project may name. */
@NullMarked
package dev.lockstep.internal.files;

import org.jspecify.annotations.NullMarked;
