package dev.citegate.audit;

import dev.citegate.manuscript.FileBytes;
import dev.citegate.manuscript.folder.ProjectFolder;
import java.nio.charset.Charset;

/**
 * A manuscript to read.
 *
 * @param name its path or file name, whose ending tells the format
 * @param folder where the files that it names are; none for text that was sent or pasted
 */
public record Input(String name, FileBytes bytes, Charset encoding, ProjectFolder folder) {}
