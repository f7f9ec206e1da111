# Usage: zsh -f zsh_offers.zsh FUNCTIONS_FOLDER LINE
# Prints the line after Tab. zsh completes only in a terminal, so it is typed into one.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload -U compinit; compinit -D -u"
zpty -w shell 'show() { print -r "<<""$BUFFER"">>"; exit }; zle -N show; bindkey "^X" show; print "rea""dy"'
zpty -r shell text '*ready*'
zpty -w -n shell "$2"$'\t\C-x'
zpty -r shell text '*<<*>>*'
print -r -- ${${text##*<<}%%>>*}
