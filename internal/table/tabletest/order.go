package tabletest

import (
	"reflect"

	"github.com/parlor/parlor/internal/table"
)

// Order is the order of a name, as the API reads it. It panics unless the body has that order's type.
func Order(name string, body any) table.Order {
	order, err := table.ReadOrder(name, func(into any) error {
		reflect.ValueOf(into).Elem().Set(reflect.ValueOf(body))
		return nil
	})
	if err != nil {
		panic(err)
	}
	return order
}
