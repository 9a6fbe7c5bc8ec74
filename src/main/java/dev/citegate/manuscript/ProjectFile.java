package dev.citegate.manuscript;

/**
 * One file of a manuscript.
 *
 * @param name as reports give it: beside the name that the main file was given by
 * @param path from the main file's folder, with forward slashes
 * @param text all of it, byte-order mark and line ends included
 */
public record ProjectFile(String name, String path, String text) {}
