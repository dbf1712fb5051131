package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// writer spells one package's wire types as encoding/json writes them.
type writer struct {
	pkg     *packages.Package
	imports map[string]bool
	body    strings.Builder
}

func (w *writer) String() string {
	imports := strings.Join(slices.Sorted(maps.Keys(w.imports)), "")
	return "// Generated from Go by `make web`. Do not edit.\n" + imports + w.body.String()
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.body, format, args...) }

func (w *writer) comment(indent string, doc *ast.CommentGroup) {
	if text := strings.TrimSpace(doc.Text()); text != "" {
		w.printf("%s/** %s */\n", indent, strings.ReplaceAll(text, "\n", "\n"+indent+" * "))
	}
}

func (w *writer) declaration(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		if values, ok := spec.(*ast.ValueSpec); ok {
			w.constants(values.Names, decl.Doc)
		}
		spec, ok := spec.(*ast.TypeSpec)
		if !ok || !spec.Name.IsExported() {
			continue
		}
		declared := w.pkg.Types.Scope().Lookup(spec.Name.Name).Type()
		w.printf("\n")
		w.comment("", decl.Doc)
		if syntax, ok := spec.Type.(*ast.StructType); ok {
			w.structure(spec.Name.Name, declared.Underlying().(*types.Struct), syntax)
		} else {
			w.printf("export type %s = %s;\n", spec.Name, w.expand(declared))
		}
	}
}

var wordStart = regexp.MustCompile(`\B[A-Z]`)

// constants writes those that have no type. A typed one is a member of its type's union.
func (w *writer) constants(names []*ast.Ident, doc *ast.CommentGroup) {
	for _, name := range names {
		constant, ok := w.pkg.Types.Scope().Lookup(name.Name).(*types.Const)
		if !ok || !constant.Exported() || constant.Type() == types.Default(constant.Type()) {
			continue
		}
		w.printf("\n")
		w.comment("", doc)
		w.printf("export const %s = %s;\n", strings.ToUpper(wordStart.ReplaceAllString(name.Name, "_$0")), constant.Val().ExactString())
	}
}

func (w *writer) structure(name string, fields *types.Struct, syntax *ast.StructType) {
	docs := map[string]*ast.CommentGroup{}
	for _, field := range syntax.Fields.List {
		if len(field.Names) > 0 {
			docs[field.Names[0].Name] = field.Doc
		}
	}
	w.printf("export interface %s {\n", name)
	w.fields(fields, docs)
	w.printf("}\n")
}

func (w *writer) fields(fields *types.Struct, docs map[string]*ast.CommentGroup) {
	for i := range fields.NumFields() {
		field, tag := fields.Field(i), reflect.StructTag(fields.Tag(i))
		name, flags, _ := strings.Cut(tag.Get("json"), ",")
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() && name == "" {
			w.fields(inner, nil)
			continue
		}
		if !field.Exported() || name == "-" {
			continue
		}
		spelling := w.spell(field.Type())
		if strings.Contains(flags, "omit") {
			name, spelling = name+"?", strings.TrimSuffix(spelling, " | null")
		}
		if override := tag.Get("tstype"); override != "" {
			spelling = override
		}
		w.comment("  ", docs[field.Name()])
		w.printf("  %s: %s;\n", name, spelling)
	}
}

// spell refers to a wire type by its name, and expands any other.
func (w *writer) spell(t types.Type) string {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !isWireFile(w.pkg.Fset.Position(named.Obj().Pos()).Filename) {
		return w.expand(t)
	}
	if from := named.Obj().Pkg(); from != w.pkg.Types {
		relative, _ := filepath.Rel(path.Dir(targetOf(w.pkg.Types)), strings.TrimSuffix(targetOf(from), ".ts"))
		w.imports[fmt.Sprintf("import type { %s } from \"./%s\";\n", named.Obj().Name(), filepath.ToSlash(relative))] = true
	}
	return named.Obj().Name()
}

func (w *writer) expand(t types.Type) string {
	if pointer, ok := t.(*types.Pointer); ok {
		return w.spell(pointer.Elem()) + " | null"
	}
	methods := types.NewMethodSet(t)
	if methods.Lookup(nil, "MarshalJSON") != nil {
		return "unknown"
	}
	if methods.Lookup(nil, "MarshalText") != nil {
		return "string"
	}
	switch under := t.Underlying().(type) {
	case *types.Basic:
		switch {
		case under.Info()&types.IsString != 0:
			return stringsOf(t)
		case under.Info()&types.IsBoolean != 0:
			return "boolean"
		}
		return "number"
	case *types.Map:
		return "{ [key: string]: " + w.spell(under.Elem()) + " }"
	case interface{ Elem() types.Type }:
		element := w.spell(under.Elem())
		if strings.Contains(element, "|") {
			element = "(" + element + ")"
		}
		return element + "[]"
	}
	return "unknown"
}

// stringsOf is the union of a string type's constants, if it has any.
func stringsOf(t types.Type) string {
	var values []string
	if named, ok := t.(*types.Named); ok {
		scope := named.Obj().Pkg().Scope()
		for _, name := range scope.Names() {
			if constant, ok := scope.Lookup(name).(*types.Const); ok && constant.Type() == t {
				values = append(values, constant.Val().ExactString())
			}
		}
	}
	if values == nil {
		return "string"
	}
	return strings.Join(values, " | ")
}
