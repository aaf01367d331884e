// ATen's answers for a case.
#pragma once

#include <vector>

#include "harness/case.h"
#include "harness/compare.h"
#include "harness/suite.h"

namespace vkops::test {

Ref to_aten(const HostTensor& tensor);
HostTensor from_aten(const Ref& tensor);

/// Memory for the staged output that is compared with `reference`: at::empty_like(reference)
/// .contiguous(). For a view such as permute's, empty_like alone inherits the strides, and the
/// staged bytes would land scrambled.
Ref readback_tensor(const Ref& reference);

class Reference {
 public:
  /// Throws AtenRejected if ATen refuses the call.
  Reference(const Suite& suite, const Case& call);

  /// ATen's results for the case as it stands.
  const Ref& results() const { return results_; }
  Bound bound(size_t position) const { return accuracy(position).bound; }

  /// ATen's answer in the dtype that the graph stores the result in.
  Expected own(size_t position) const;
  /// The same with all that the spec's accuracy allows. It costs several more ATen calls.
  Expected full(size_t position) const;

 private:
  const Accuracy& accuracy(size_t position) const;

  const Suite& suite_;
  const Case& call_;
  Ref results_;
  Ref narrowed_results_;
};

/// The case with its subnormals as zeros, if it has any that arithmetic may flush.
std::optional<Case> with_subnormals_flushed(const Case& call);

}  // namespace vkops::test
