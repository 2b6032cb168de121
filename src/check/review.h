// The project's say on its findings: severities, muted folders and `onwake-ignore` comments.
#pragma once

#include "check/finding.h"

// Applies them to the findings from number `first` on. What is off, muted or ignored is accepted.
// Returns the count. It reads source files, so only one thread may call it at a time.
uint32_t review_findings(Project *project, Findings *findings, uint32_t first);

// Appends a source file's path from the project's folder, with '/'.
void review_relative_path(const Project *project, const char *path, Text *relative);
