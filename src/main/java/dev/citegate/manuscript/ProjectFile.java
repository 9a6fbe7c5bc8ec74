package dev.citegate.manuscript;

/**
 * One file of a manuscript.
 *
 * @param name as reports give it: beside the name that the main file was given by
 * @param path from the main file's folder, with forward slashes
 * @param text all of it, byte-order mark and line ends included
 */
public record ProjectFile(String name, String path, String text) {
    static ProjectFile main(String name, String text) {
        return new ProjectFile(name, name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1), text);
    }

    ProjectFile with(String revised) {
        return new ProjectFile(name, path, revised);
    }
}
