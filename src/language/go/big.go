// Big integers, for problems that have them.
package grader_call

import "math/big"

type Bigint = *big.Int

func ReadBigint() *big.Int {
	value, _ := new(big.Int).SetString(ReadString(), 10)
	return value
}

func PutBigint(value *big.Int) {
	if value == nil {
		Put('0', 0)
	} else {
		putText('h', value.String())
	}
}
